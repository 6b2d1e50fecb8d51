"""A real MCP client, against the real command."""

import os
import sys
from contextlib import asynccontextmanager

import anyio
import httpx2
import pytest
import requests
from mcp import Client, StdioServerParameters
from mcp.client.streamable_http import streamable_http_client

from tests.support.commands import serving
from tests.support.samples import EXAMPLES

SCHEMES = EXAMPLES / "schemes"
TRUTH = {
    "household": 1,
    "household[0].pay": "£900",
    "savings": 0,
    "renter": "yes",
    "moved_in": "2020-01-01",
    "rent": 400,
}


@asynccontextmanager
async def over_stdio(lm):
    arguments = ["-m", "ldpc", "mcp", str(SCHEMES), "--lm", lm]
    async with Client(
        StdioServerParameters(command=sys.executable, args=arguments, env=dict(os.environ))
    ) as client:
        yield client


@asynccontextmanager
async def over_http(lm):
    with serving("mcp", SCHEMES, "--lm", lm, LDPC_TOKEN="s3cret") as (url, _):
        token = {"Authorization": "Bearer s3cret"}
        assert requests.post(f"{url}/mcp", json={}).status_code == 401
        assert requests.post(f"{url}/mcp", "x" * 1_000_001, headers=token).status_code == 413
        async with (
            httpx2.AsyncClient(headers=token) as http,
            Client(streamable_http_client(f"{url}/mcp", http_client=http)) as client,
        ):
            yield client


@pytest.mark.parametrize("connected", [over_stdio, over_http])
def test_an_agent_leads_an_interview_to_a_yes_and_to_a_no(server, connected):
    async def interview(client, truth, tool, **arguments):
        answers = {}
        while True:
            result = (
                await client.call_tool(tool, {"answers": answers, **arguments})
            ).structured_content
            if not result["ask"]:
                return result
            answers[id] = truth[(id := result["ask"]["id"]).removeprefix("rent-help.")]

    async def converse():
        async with connected(server.lm) as client:
            listed = (await client.call_tool("list_rules")).structured_content["result"]
            assert [each["name"] for each in listed] == ["bus-pass", "rent-help", "school-meals"]
            yes = await interview(client, TRUTH, "decide", rule="rent-help")
            assert (yes["verdict"], yes["amounts"][0]["value"]) == ("yes", 100)
            no = await interview(client, TRUTH | {"savings": 20000}, "decide", rule="rent-help")
            assert (no["verdict"], "£20,000" in no["reasons"][0]) == ("no", True)
            every = await interview(client, TRUTH | {"household[0].age": 61}, "screen")
            assert [each["verdict"] for each in every["decisions"].values()] == ["yes", "yes", "no"]
            claim = {
                "rule": "bus-pass",
                "messages": [{"role": "assistant", "content": "It's yours."}],
            }
            assert (await client.call_tool("check_claim", claim)).structured_content[
                "finding"
            ] == "unsupported"
            refused = await client.call_tool("screen", {"answers": {"hardship": "yes"}})
            assert (refused.is_error, "for an official" in refused.content[0].text) == (True, True)

    server.replies["claim"] = "yes"
    anyio.run(converse)
