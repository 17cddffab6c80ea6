import os
import tempfile

import nbval.kernel
from hypothesis import HealthCheck, settings
from jupyter_client import KernelManager

settings.register_profile(
    "seeded",
    derandomize=True,
    database=None,
    deadline=None,
    max_examples=100,
    suppress_health_check=[HealthCheck.too_slow, HealthCheck.filter_too_much],
)
settings.load_profile("seeded")


def pytest_sessionstart(session):
    """nbval's kernels use socket files: over TCP, another worker can take a port just chosen."""
    if os.name != "posix":
        return
    folder = tempfile.TemporaryDirectory()
    session.config.add_cleanup(folder.cleanup)

    def manager(**options):
        return KernelManager(transport="ipc", ip=f"{folder.name}/kernel", **options)

    nbval.kernel.KernelManager = manager
