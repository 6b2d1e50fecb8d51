"""Turns a policy's Markdown into a tree for the page to draw. No text ever becomes HTML."""

from collections.abc import Iterator
from typing import Any

from markdown_it import MarkdownIt
from markdown_it.tree import SyntaxTreeNode

_MARKDOWN = MarkdownIt("js-default").disable("code")  # In a policy, indented text is no program.
_BLOCKS = ("p", "ul", "ol", "li", "blockquote", "table", "thead", "tbody", "tr", "th", "td", "hr")
_TAGS = {
    **{tag: tag for tag in (*_BLOCKS, "strong", "em", "s", "br")},
    **{f"h{level}": "h3" if level == 1 else "h4" for level in range(1, 7)},
}


def tree_of(markdown: str) -> list[Any]:
    """Each node is a text, or has a `tag` and `children`. Links and images are reduced to text."""
    return list(_nodes(SyntaxTreeNode(_MARKDOWN.parse(markdown))))


def _nodes(parent: SyntaxTreeNode) -> Iterator[Any]:
    for node in parent.children:
        if node.tag in _TAGS and not node.hidden:
            start = {"start": node.attrs["start"]} if "start" in node.attrs else {}
            yield {"tag": _TAGS[node.tag], "children": list(_nodes(node)), **start}
        elif node.children:
            yield from _nodes(node)
        elif node.content:
            yield node.content
