"""Starting each kernel as a fork of one process that has done the imports.

This is a kernel provisioner, Jupyter's extension point for ways to start a kernel. Only Linux uses
it: elsewhere a fork is unsafe or missing.
"""

from __future__ import annotations

import asyncio
import json
import multiprocessing
import os
import signal
import sys
import threading
from importlib.metadata import entry_points
from multiprocessing import forkserver
from multiprocessing.process import BaseProcess
from typing import Any

from jupyter_client.connect import KernelConnectionInfo
from jupyter_client.provisioning.local_provisioner import LocalProvisioner

# Its entry point, in pyproject.toml.
NAME = "fivehundred-fork"
CAN_FORK = sys.platform == "linux" and bool(
    entry_points(group="jupyter_client.kernel_provisioners", name=NAME)
)


def warm_up() -> None:
    """Start the process that kernels are forked from. This does not wait for its imports."""
    multiprocessing.set_forkserver_preload([f"{__package__}.preload"])
    # Ctrl-C reaches the terminal's every process. Only the server should act on it.
    handler = signal.signal(signal.SIGINT, signal.SIG_IGN)
    forkserver.ensure_running()
    signal.signal(signal.SIGINT, handler)


def _end_with_the_server() -> None:
    server = multiprocessing.parent_process()
    assert server is not None
    server.join()
    os._exit(1)


def _run_kernel(arguments: list[str], env: dict[str, str], cwd: str | None) -> None:
    from ipykernel.kernelapp import IPKernelApp

    # In a group of its own, as Jupyter expects, so that a signal reaches no other process.
    os.setsid()
    # The site interrupts a kernel only as it ends it, and a busy one would print a complaint.
    signal.pthread_sigmask(signal.SIG_BLOCK, {signal.SIGINT})
    os.environ.update(env)
    # A reply passes through three threads, and each would wait 5 ms for a busy one to let go.
    sys.setswitchinterval(0.0002)
    os.chdir(cwd or ".")
    sys.argv = ["ipykernel_launcher", *arguments]
    threading.Thread(target=_end_with_the_server, daemon=True).start()
    quiet = [f"--IPKernelApp.parent_handle={os.getppid()}", "--HistoryManager.enabled=False"]
    # ipywidgets was imported before there was a kernel for it to join.
    IPKernelApp.launch_instance([*arguments, *quiet, "--IPKernelApp.extensions=ipywidgets"])


class _Kernel:
    """A forked process, with as much of `subprocess.Popen` as a provisioner uses."""

    stdin = stdout = stderr = None

    def __init__(self, process: BaseProcess) -> None:
        self._process = process
        self.pid = process.pid or 0

    def poll(self) -> int | None:
        return self._process.exitcode

    def wait(self) -> int | None:
        self._process.join()
        return self._process.exitcode

    def send_signal(self, number: int) -> None:
        if self.poll() is None:
            os.kill(self.pid, number)

    def kill(self) -> None:
        self.send_signal(signal.SIGKILL)

    def terminate(self) -> None:
        self.send_signal(signal.SIGTERM)


class ForkingProvisioner(LocalProvisioner):
    async def launch_kernel(self, cmd: list[str], **kwargs: Any) -> KernelConnectionInfo:
        if cmd[:1] != [sys.executable] or "ipykernel_launcher" not in cmd:
            return await super().launch_kernel(cmd, **kwargs)
        arguments = cmd[cmd.index("ipykernel_launcher") + 1 :]
        # As plain text, since some keys are Voilà's own objects, and unpickling would import it.
        env = json.loads(json.dumps(kwargs.get("env") or {}))
        process = multiprocessing.get_context("forkserver").Process(
            target=_run_kernel, args=(arguments, env, kwargs.get("cwd"))
        )
        # The first start waits for the imports, and the server has other pages to serve.
        await asyncio.to_thread(process.start)
        kernel: Any = _Kernel(process)
        # Until the kernel has made its group there is none with this id, so no other is hit.
        self.process = kernel
        self.pid = kernel.pid
        self.pgid = kernel.pid
        return self.connection_info
