"""JupyterHub settings that land each user on the course map. See docs/hosting.md."""

import sys
from pathlib import Path

from fivehundred_widgets.site.settings import SHARE, lessons_folder

c = get_config()  # noqa: F821

# Who may log in. These are accounts on this machine, unless you set another authenticator.
c.Authenticator.allowed_users = set()

c.Spawner.cmd = [str(Path(sys.executable).with_name("jupyterhub-singleuser"))]
c.Spawner.notebook_dir = str(lessons_folder())
c.Spawner.default_url = "/voila/tree/"
# voila.py, in this folder, gives Voilà the course's template.
c.Spawner.environment = {"JUPYTER_CONFIG_PATH": str(SHARE / "config")}
c.Spawner.args = [
    "--MappingKernelManager.cull_idle_timeout=300",
    "--MappingKernelManager.cull_interval=60",
]
