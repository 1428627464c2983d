"""Waiting on other processes. The deadline only keeps a failing test from hanging."""

import subprocess
import sys
import time

import psutil


def wait_until(condition, patience=60):
    deadline = time.monotonic() + patience
    while not (value := condition()):
        assert time.monotonic() < deadline, "it never happened"
        time.sleep(0.02)
    return value


def started(*arguments):
    command = [sys.executable, "-m", "pyclingo_glue", *arguments]
    return subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.PIPE, text=True)


def is_gone(process):
    try:
        is_zombie = process.status() == psutil.STATUS_ZOMBIE  # already while its threads still end
        return not process.is_running() or (is_zombie and process.num_threads() == 1)
    except psutil.NoSuchProcess:
        return True


def offspring(pid):
    return psutil.Process(pid).children(recursive=True)
