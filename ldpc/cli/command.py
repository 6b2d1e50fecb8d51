"""The class of every command."""

from collections import Counter
from typing import Any

from typer.core import TyperCommand

from ldpc.errors import InputError


class Command(TyperCommand):
    def parse_args(self, ctx: Any, args: list[str]) -> list[str]:
        """Refuse an option that is given twice, since the last would silently win."""
        _, _, given = self.make_parser(ctx).parse_args(list(args))
        for option, count in Counter(given).items():
            if count > 1 and not (option.multiple or getattr(option, "is_flag", False)):
                raise InputError(f"{option.opts[0]} is given {count} times. Give it once.")
        return super().parse_args(ctx, args)
