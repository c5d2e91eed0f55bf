# shellcheck shell=sh
. scripts/find-python.sh

# Installs the project into .venv, with any groups of dependencies such as dev,fuzz, and again whenever pyproject.toml changes.
install_groups() {
    if ! cmp -s pyproject.toml ".venv/.installed-${1:-}"; then
        [ -x .venv/bin/pip ] || "$python" -m venv .venv
        .venv/bin/python -m pip install --quiet --disable-pip-version-check --editable ".${1:+[$1]}"
        cp pyproject.toml ".venv/.installed-${1:-}"
    fi
}
