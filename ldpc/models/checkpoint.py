"""A model's files, from a folder or the Hugging Face hub. Once downloaded, no network is used."""

import json
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path
from typing import Any, Self

from ldpc.digest import digest
from ldpc.errors import SetupError, UnavailableError

_DESCRIPTION = ["*.json", "*.jinja", "*.model", "*.txt"]
_OTHER_FORMATS = ["onnx/*", "openvino/*", "original/*", "consolidated*"]


@dataclass(frozen=True)
class Checkpoint:
    name: str
    folder: Path
    """It holds the configuration and the tokenizer and, after `with_weights`, the weights."""
    revision: str
    """An id that changes whenever the weights do."""

    @classmethod
    def find(cls, name: str) -> Self:
        folder = Path(name).expanduser()
        if folder.is_dir():
            files = [(f.name, f.stat().st_size, f.stat().st_mtime_ns) for f in folder.iterdir()]
            revision = digest(folder.resolve(), sorted(files))
        else:
            folder = _snapshot(name, None, _DESCRIPTION, _is_described)
            revision = folder.name
        if not (folder / "config.json").exists():
            raise SetupError(f"{name} has no config.json. Name a model in transformers' format.")
        return cls(name, folder, revision)

    @property
    def config(self) -> dict[str, Any]:
        return dict(json.loads((self.folder / "config.json").read_bytes()))

    def with_weights(self) -> Path:
        if self._is_local:
            if not _has_safetensors(self.folder):
                raise SetupError(
                    f"{self.name} has no .safetensors weights, and LDPC unpickles none of your "
                    "files. Save the model again with save_pretrained()."
                )
        elif not any(self.folder.glob("pytorch_model*.bin")):
            _snapshot(self.name, self.revision, ["*.safetensors"], _has_safetensors)
            if not _has_safetensors(self.folder):  # Older NLI models have only .bin weights.
                _snapshot(self.name, self.revision, ["pytorch_model*.bin"], lambda _: False)
        return self.folder

    @property
    def _is_local(self) -> bool:
        return self.folder.name != self.revision


def _is_described(folder: Path) -> bool:
    return {file.name for file in folder.iterdir()} > {"config.json"}


def _has_safetensors(folder: Path) -> bool:
    return any(folder.glob("*.safetensors"))


def _snapshot(
    name: str, revision: str | None, patterns: list[str], complete: Callable[[Path], bool]
) -> Path:
    from huggingface_hub import errors, hf_hub_download, snapshot_download

    def download(commit: str | None, *, offline: bool) -> Path:
        return Path(
            snapshot_download(
                name,
                revision=commit,
                allow_patterns=patterns,
                ignore_patterns=_OTHER_FORMATS,
                local_files_only=offline,
            )
        )

    try:
        with suppress(errors.LocalEntryNotFoundError, errors.IncompleteSnapshotError):
            if complete(folder := download(revision, offline=True)):
                return folder
        # A mirror's API may name a commit that it doesn't hold, but a file that it serves can't.
        commit = revision or Path(hf_hub_download(name, "config.json")).parent.name
        return download(commit, offline=False)
    except (errors.HFValidationError, errors.RepositoryNotFoundError) as error:
        raise SetupError(
            f"Unknown model {name!r}: it is neither a folder nor a model that you can read on the "
            "Hugging Face hub. Check the spelling; a gated model needs `hf auth login`, and a "
            "model on a server is written NAME@URL."
        ) from error
    except (OSError, errors.HfHubHTTPError) as error:
        raise UnavailableError(
            f"Could not download the model {name!r} from the Hugging Face hub. Check its name, "
            f"the connection and the free disk space, or name a folder. ({_first_line(error)})"
        ) from error


def _first_line(error: Exception) -> str:
    return str(error).strip().partition("\n")[0]
