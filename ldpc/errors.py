"""Every failure that LDPC reports. Each message names the place and the fix."""

import logging
from functools import lru_cache

warn_once = lru_cache(maxsize=64)(logging.getLogger(__name__).warning)
"""Logs a warning, though not again each time that its cause is met."""


class LDPCError(Exception):
    """Something went wrong, so there is no verdict."""


class InputError(LDPCError, ValueError):
    """A case, a file or an argument is wrong."""


class IrrelevantError(InputError):
    """A rule was requested for a question that the policy is not about."""


class SetupError(InputError):
    """A setting or a model's name is wrong, so no case can be decided."""


class ModelError(LDPCError):
    """A model failed, or gave nothing usable."""


class ReplyError(ModelError):
    """A language model replied, but the reply can't be used."""


class FlawError(ReplyError):
    """A reply has a flaw that is worth asking again for, but it can be used if the flaw stays."""


class OutageError(ModelError):
    """A server kept failing or timing out on one request."""


class UnavailableError(ModelError):
    """A model can't be reached or doesn't fit in memory, so no case can be decided."""
