# Installs what the browser tests need on a fresh Debian machine.
# Source it from the root of the repository, with the virtual environment active.

browser_packages=""
command -v chromium >/dev/null || browser_packages="chromium"
command -v npm >/dev/null || browser_packages="$browser_packages nodejs npm"
if [ -n "$browser_packages" ]; then
    as_root=""
    [ "$(id -u)" = 0 ] || as_root="sudo"
    $as_root apt-get update -qq
    $as_root env DEBIAN_FRONTEND=noninteractive \
        apt-get install -y -qq --no-install-recommends $browser_packages fonts-dejavu-core
fi

# One build leaves Pyodide and the libraries in build/downloads, where the tests look for them.
python -m fightcheck site build/site --lang en

# From here on a browser test that cannot run fails, where it would otherwise skip.
export CI=1
