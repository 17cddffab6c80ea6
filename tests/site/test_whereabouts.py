"""The room's address, who can open a link, and the command to advise."""

import re
import socket
from types import SimpleNamespace

import psutil
import pytest

from fivehundred_widgets.site import room
from fivehundred_widgets.site.whereabouts import command_without_folders, reach_of

PAGES = "voila/render/"


@pytest.mark.parametrize(
    ("real", "virtual", "address"),
    [
        ("Ethernet", "vEthernet (WSL)", "172.20.16.5"),
        ("en0", "bridge100", "192.168.105.1"),
        ("Ethernet", "VMware Network Adapter VMnet8", "192.168.100.1"),
        ("Ethernet", "Ethernet 2", "192.168.156.1"),
        ("Ethernet", "Tailscale", "100.64.0.9"),
        ("eth0", "docker0", "172.17.0.2"),
        ("enp3s0", "wg0", "10.8.0.2"),
    ],
)
def test_the_rooms_address_comes_before_a_virtual_one(monkeypatch, real, virtual, address):
    adapters = {virtual: address, "lo": "127.0.0.1", real: "192.168.8.23"}
    addresses = {
        name: [SimpleNamespace(family=socket.AF_INET, address=each)]
        for name, each in adapters.items()
    }
    monkeypatch.setattr(psutil, "net_if_addrs", lambda: addresses)
    monkeypatch.setattr(
        psutil, "net_if_stats", lambda: dict.fromkeys(adapters, SimpleNamespace(isup=True))
    )
    assert room.network_addresses() == ["192.168.8.23", address]


@pytest.mark.parametrize(
    ("host", "variables", "given_out", "warning"),
    [
        ("127.0.0.1", {}, "127.0.0.1", "Only this computer .* fivehundred --host 0.0.0.0$"),
        ("localhost", {"FIVEHUNDRED_COMMAND": "py run.py"}, "localhost", ".*: py run.py --host"),
        ("[::1]", {"FIVEHUNDRED_ADDRESS": "http://10.0.0.2/"}, "10.0.0.2", "Only devices on this"),
        ("192.168.1.7", {}, "192.168.1.7", "Only devices on this network"),
        ("club.example", {}, "club.example", "$"),
        (
            "hub.example",
            {"BINDER_LAUNCH_HOST": "https://b.example/", "BINDER_REQUEST": "v2/gh/a/b/HEAD"},
            "hub.example",
            ".* until this Binder stops",
        ),
    ],
)
def test_a_link_says_who_can_open_it(monkeypatch, host, variables, given_out, warning):
    monkeypatch.delenv("FIVEHUNDRED_COMMAND", raising=False)
    for name, value in variables.items():
        monkeypatch.setenv(name, value)
    reach = reach_of(f"http://{host}/{PAGES}")
    assert reach.addresses == [f"http://{given_out}/{PAGES}"]
    assert re.match(warning, reach.warning)


@pytest.mark.parametrize(
    ("typed", "shown"),
    [
        ("python3 run.py", "python3 run.py"),
        ("python3 '/home/Ann Lee/500/run.py'", "python3 run.py"),
        ("/home/ann/bin/python -m fivehundred_widgets.site", "python -m fivehundred_widgets.site"),
    ],
)
def test_the_command_shown_to_visitors_names_no_folder(monkeypatch, typed, shown):
    monkeypatch.setenv("FIVEHUNDRED_COMMAND", typed)
    assert command_without_folders() == shown
