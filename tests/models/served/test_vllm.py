"""vLLM's own frontend reads each request and writes each reply. Only the tokens are scripted.

Start `vllm launch render MODEL --served-model-name scripted --reasoning-parser qwen3`, where MODEL
is the default LM, and set `VLLM_RENDER_URL` to its address.
"""

import os

import pytest
import requests
from transformers import AutoTokenizer

from ldpc import LDPC, ModelError
from ldpc.settings import DEFAULT_LM
from tests.support.samples import POLICY, QUESTION
from tests.support.server import Raw

URL = os.environ.get("VLLM_RENDER_URL")
pytestmark = pytest.mark.skipif(not URL, reason="Set VLLM_RENDER_URL.")


@pytest.fixture
def vllm(server):
    tokenizer = AutoTokenizer.from_pretrained(DEFAULT_LM)

    def post(step, body):
        reply = requests.post(f"{URL}/v1/chat/completions/{step}", json=body, timeout=60)
        return Raw(reply.json(), reply.status_code)

    def through_vllm(script):
        def reply(body):
            if (rendered := post("render", body)).status != 200:
                return rendered
            thinks = body["chat_template_kwargs"]["enable_thinking"]
            text = "<think>\nHm.\n</think>\n\n" * thinks + (
                script(body) if callable(script) else script
            )
            choice = {"index": 0, "finish_reason": "stop", "token_ids": tokenizer.encode(text)}
            prompt = rendered.body["token_ids"]
            generated = {"choices": [choice], "prompt_token_ids": prompt}
            given = {"generate_response": generated, "prompt_tokens": len(prompt)}
            return post("derender", given | {"chat_request": body})

        return reply

    server.models = requests.get(f"{URL}/v1/models", timeout=60).json()["data"]
    server.replies = {stage: through_vllm(script) for stage, script in server.replies.items()}
    return server


@pytest.mark.parametrize("assist", [False, True])
@pytest.mark.parametrize("reasoning", [False, True])
def test_a_case_is_decided(vllm, reasoning, assist):
    program = LDPC(lm=vllm.lm, config={"reasoning": reasoning, "assist": assist})
    assert program(POLICY, QUESTION, "I own my home.", [("Q0", "yes")]).verdict == "yes"


def test_a_prompt_is_refused_only_if_it_does_not_fit(vllm):
    decompose = LDPC(lm=vllm.lm).stages["decompose"]
    context = decompose.engine.context_size
    assert decompose("bees " * (context - 3500), QUESTION).conditions
    with pytest.raises(ModelError, match="Shorten the policy"):
        decompose("bees " * context, QUESTION)
