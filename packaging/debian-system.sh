# shellcheck shell=bash
# Shared by the scripts that build small Debian systems and keep them between checkouts.

cache=${XDG_CACHE_HOME:-$HOME/.cache}/sandcade

# bootstrap SUITE OPTION...: writes a tar of a new system to standard output. The mirror, and how
# to reach it, are this machine's own; where it has no Debian source, mmdebstrap picks one.
bootstrap() {
    local suite=$1 mirror setting options=()
    shift
    # shellcheck disable=SC2016 # apt's own placeholder
    mirror=$(apt-get indextargets --format '$(REPO_URI)' 'Label: Debian' | sed -n 1p)
    while read -r setting; do
        options+=("--aptopt=$setting")
    done < <(apt-config dump --no-empty Acquire::{http,https,Check-Date,Check-Valid-Until})
    mmdebstrap --variant=apt --keyring=/usr/share/keyrings/debian-archive-keyring.gpg \
        --aptopt='Acquire::Retries "5"' "${options[@]}" "$@" "$suite" - ${mirror:+"$mirror"}
}

# Where systemd runs, installing qemu-user-static has done this. A container has to do it itself.
allow_arm64_programs() {
    local formats=/proc/sys/fs/binfmt_misc
    arch-test arm64 && return
    [ -e $formats/register ] || mount -t binfmt_misc binfmt_misc $formats
    cat /usr/lib/binfmt.d/qemu-aarch64.conf >$formats/register
}

# cached NAME MAKER ARGUMENT...: sets $folder to the one that `MAKER FOLDER ARGUMENT...` fills.
# It is made again only when the arguments change, and is never seen half made.
cached() {
    local name=$1 maker=$2 lock
    shift 2
    folder=$cache/$name-$(printf '%s\n' "$@" | sha256sum | cut -c 1-8)
    [ ! -d "$folder" ] || return 0
    mkdir -p "$cache"
    exec {lock}>"$cache/$name.lock"
    flock "$lock"
    if [ ! -d "$folder" ]; then
        echo "Making $folder. This takes some minutes, once." >&2
        rm -rf "$folder.new"
        mkdir "$folder.new"
        "$maker" "$folder.new" "$@" >&2
        mv "$folder.new" "$folder"
    fi
    exec {lock}>&-
}

# A --setup-hook for bootstrap, which adds the release's backports to its sources.
# shellcheck disable=SC2016,SC2034 # for the hook's shell, and for the scripts that source this one
add_backports='sed -En "1s/ ([a-z]+) main/ \1-backports main/p" "$1/etc/apt/sources.list" \
    >"$1/etc/apt/sources.list.d/backports.list"'
