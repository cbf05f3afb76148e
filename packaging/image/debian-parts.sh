# shellcheck shell=bash
# The things that the card takes from Debian. Each is made once and kept in the cache.

# shellcheck source=packaging/debian-system.sh
source "$(dirname "${BASH_SOURCE[0]}")/../debian-system.sh"

card_release=trixie
libraries=libasound2t64,libconfig11,libdrm2,libevdev2,libpng16-16t64

# Sets $folder to an installed arm64 system that has no kernel and no Sandcade.
base_system() {
    local packages=systemd,udev,kmod,mount,e2fsprogs,tzdata,util-linux-extra,openssh-server
    cached card-system install_base_system $card_release --architectures=arm64 --variant=essential \
        --include=$packages,$libraries
}

install_base_system() {
    allow_arm64_programs
    bootstrap "${@:2}" | tar -x -C "$1" --exclude='./dev/*'
}

# install_package ROOT PACKAGE
install_package() {
    allow_arm64_programs
    # Inside bwrap there is only one user and one group.
    chown -hR "$(id -u):$(id -g)" "$1/etc"
    bwrap --bind "$1" / --dev /dev --proc /proc --tmpfs /tmp --ro-bind "$2" /tmp/package.deb \
        --unshare-all --uid 0 --gid 0 --clearenv --setenv PATH /usr/bin:/usr/sbin \
        dpkg --install /tmp/package.deb
}

# Sets $folder to one in which the kernel, the Pi's firmware and BusyBox are unpacked. They are
# never installed, since their scripts would make an initramfs that the card does not use.
boot_parts() {
    # shellcheck disable=SC2016 # mmdebstrap gives its hooks the new system's folder as $1
    cached card-boot unpack_boot_parts $card_release --architectures=arm64 --variant=extract \
        --components=main,non-free-firmware --setup-hook="$add_backports" \
        --include="linux-image-arm64/$card_release-backports,raspi-firmware,busybox-static" \
        --extract-hook='mkdir "$1/debs" && cd "$1/var/cache/apt/archives" &&
            cp linux-*-[0-9]*-arm64_* raspi-firmware_* busybox-static_* "$1/debs"'
}

unpack_boot_parts() {
    local package
    bootstrap "${@:2}" | tar -x -C "$1" ./debs
    for package in "$1"/debs/*; do
        dpkg-deb --extract "$package" "$1"
        dpkg-deb --field "$package" Package Version Source | sed '1s/^/\n/' >>"$1/packages"
    done
    rm -r "$1/debs"
    depmod --basedir "$1/usr" "$(ls "$1/usr/lib/modules")"
}
