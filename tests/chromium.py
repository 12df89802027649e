"""Finds the Chromium that tests and benchmarks drive. Run as a script, it installs one if there is none."""

import os
import shutil
import subprocess
import sys

FLAGS = ["--disable-background-networking", "--disable-component-update", "--disable-quic"]


def on_path():
    return shutil.which("chromium") or shutil.which("chromium-browser")


def launch(playwright):
    # With no path, Playwright uses its own download, and fails if that is missing too.
    return playwright.chromium.launch(executable_path=on_path(), args=FLAGS)


def install_with_apt():
    if not shutil.which("apt-get"):
        return
    sudo = [] if os.geteuid() == 0 else ["sudo", "--non-interactive"]
    if sudo and not shutil.which("sudo"):
        return
    subprocess.run([*sudo, "apt-get", "update", "-qq"], check=False)
    subprocess.run([*sudo, "apt-get", "install", "-qq", "-y", "chromium"], check=False)


if __name__ == "__main__":
    if not on_path():
        install_with_apt()
    if not on_path():
        sys.exit(subprocess.call([sys.executable, "-m", "playwright", "install", "chromium"]))
