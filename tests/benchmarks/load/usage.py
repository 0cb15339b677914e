"""What a process has used."""

from pathlib import Path

import psutil

MEGABYTE = 1e6


def cpu_seconds(pid):
    return sum(psutil.Process(pid).cpu_times()[:2])


def memory(pid):
    return psutil.Process(pid).memory_info().rss / MEGABYTE


def peak_memory(pid):
    """Linux keeps the peak, start-up included. Elsewhere, this is the size at the end."""
    status = Path(f"/proc/{pid}/status")
    if not status.exists():
        return memory(pid)
    return int(status.read_text().partition("VmHWM:")[2].split()[0]) * 1024 / MEGABYTE
