"""Waiting on other processes. The deadline only keeps a failing test from hanging."""

import time

import psutil


def wait_until(condition, patience=60):
    deadline = time.monotonic() + patience
    while not (value := condition()):
        assert time.monotonic() < deadline, "it never happened"
        time.sleep(0.02)
    return value


def is_gone(process):
    try:
        return not process.is_running() or process.status() == psutil.STATUS_ZOMBIE
    except psutil.NoSuchProcess:
        return True


def offspring(pid):
    return psutil.Process(pid).children(recursive=True)
