"""A patch is a frame whose parts are compressed against those of the patch before it."""

import struct

import lz4.block  # type: ignore[import-untyped]

_MARK = b"\xc1"
_HEADER = struct.Struct("<II")


class PatchReader:
    """For one socket."""

    def __init__(self) -> None:
        self._parts: list[bytes] = []

    def frame_of(self, message: str | bytes) -> str | bytes:
        if isinstance(message, str) or not message.startswith(_MARK):
            return message
        bases, at = iter(self._parts), len(_MARK)
        self._parts = []
        while at < len(message):
            length, size = _HEADER.unpack_from(message, at)
            at += _HEADER.size
            self._parts.append(
                lz4.block.decompress(message[at : at + size], length, dict=next(bases, b""))
            )
            at += size
        return b"".join(self._parts)
