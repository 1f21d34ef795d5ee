"""Asking the operating system whether the player wants less motion. Any failure means no preference."""

import os
import re
import sys
from pathlib import Path

_TIMEOUT = 0.4
_PORTAL = (
    "gdbus call --session --dest org.freedesktop.portal.Desktop --object-path /org/freedesktop/portal/desktop"
    " --method org.freedesktop.portal.Settings.Read org.freedesktop.appearance reduced-motion"
)


def system_reduces_motion() -> bool:
    try:
        return {"win32": _windows, "darwin": _macos}.get(sys.platform, _linux)()
    except (OSError, AttributeError, RuntimeError):
        return False


def _windows() -> bool:
    import ctypes

    animated = ctypes.c_int(1)
    getattr(ctypes, "windll").user32.SystemParametersInfoW(0x1042, 0, ctypes.byref(animated), 0)  # noqa: B009
    return not animated.value


def _macos() -> bool:
    import ctypes

    ctypes.CDLL("/System/Library/Frameworks/AppKit.framework/AppKit")
    objc, pointer = ctypes.CDLL("/usr/lib/libobjc.A.dylib"), ctypes.c_void_p
    objc.objc_getClass.restype = objc.sel_registerName.restype = pointer
    ask_object = ctypes.CFUNCTYPE(pointer, pointer, pointer)(("objc_msgSend", objc))
    ask_truth = ctypes.CFUNCTYPE(ctypes.c_bool, pointer, pointer)(("objc_msgSend", objc))
    workspace = ask_object(objc.objc_getClass(b"NSWorkspace"), objc.sel_registerName(b"sharedWorkspace"))
    return bool(ask_truth(workspace, objc.sel_registerName(b"accessibilityDisplayShouldReduceMotion")))


def _linux() -> bool:
    if "uint32 1" in _output(_PORTAL):
        return True
    if _output("gsettings get org.gnome.desktop.interface enable-animations").strip() == "false":
        return True
    kde = Path(os.environ.get("XDG_CONFIG_HOME") or Path.home() / ".config", "kdeglobals")
    return bool(re.search(rb"^AnimationDurationFactor\s*=\s*0(\.0*)?\s*$", kde.read_bytes(), re.MULTILINE))


def _output(command: str) -> str:
    import subprocess

    try:
        return subprocess.run(command.split(), capture_output=True, text=True, timeout=_TIMEOUT).stdout
    except (OSError, ValueError, subprocess.TimeoutExpired):
        return ""
