# shellcheck shell=bash
# GCC 16 for releases of Debian that do not have it: Debian's own packages of it, unpacked into the
# cache. Nothing is installed. What it builds uses the headers and libraries of the system on which
# it is run, and so needs nothing newer than that system has.

# shellcheck source=packaging/debian-system.sh
source "$(dirname "${BASH_SOURCE[0]}")/debian-system.sh"

toolchain_release=forky

# unpacked_toolchain TRIPLET...: sets $folder to one whose bin/ has TRIPLET-gcc for each of those
# targets, and cc and gcc for the first, which must be this machine's own.
unpacked_toolchain() {
    cached gcc-16 unpack_toolchain $toolchain_release "$@"
}

unpack_toolchain() {
    local tree=$1 release=$2 native=$3 packages triplet passes program loader
    shift 2
    packages=${*/#/gcc-16-}
    bootstrap "$release" --variant=extract --include="${packages//_/-}" |
        tar -x -C "$tree" --exclude={'./dev/*','./usr/share/*','*lto1','*lto-dump*'}

    # A compiler looks in its own tree first, where it must not find this newer C library.
    mkdir "$tree/bin" "$tree/runtime"
    cp -a "$tree/usr/lib/$native"/*.so* "$tree/runtime"
    find "$tree/usr" -regextype egrep \
        -regex ".*/usr/(lib/$native|[^/]*-linux-[a-z]*/lib)/[^/]*\.so[.0-9]*" \
        ! -name 'libgcc_s.*' ! -name 'libatomic.*' -delete
    loader=$(basename "$tree"/runtime/ld-linux*)

    for triplet; do
        passes=$(echo "$tree"/usr/libexec/gcc*/"$triplet"/16)
        for program in "$tree/usr/bin/$triplet"-{gcc-16,as,ld.bfd} "$passes"/{cc1,collect2}; do
            run_on_own_libraries "$program" "$(realpath --relative-to="${program%/*}" "$tree")" \
                "$loader"
        done
        ln -sr "$tree/usr/bin/$triplet-as" "$passes/as"
        ln -sr "$tree/usr/bin/$triplet-ld.bfd" "$passes/ld"
        write_compiler_command "$tree/bin/$triplet-gcc" "$triplet"
    done
    ln -s "$native-gcc" "$tree/bin/gcc"
    ln -s "$native-gcc" "$tree/bin/cc"
}

# The sanitizers are linked in whole, because the system's own copies belong to another compiler.
write_compiler_command() {
    cat >"$1" <<END
#!/bin/sh
exec "\${0%/*}/../usr/bin/$2-gcc-16" --sysroot=/ -static-libasan -static-libubsan "\$@"
END
    chmod +x "$1"
}

# run_on_own_libraries PROGRAM WAY_TO_TREE LOADER: puts a script in the program's place, which
# starts it with the loader and libraries that came with it.
run_on_own_libraries() {
    mv "$1" "$1.elf"
    cat >"$1" <<END
#!/bin/sh
self=\$(readlink -f "\$0")
runtime=\${self%/*}/$2/runtime
exec "\$runtime/$3" --library-path "\$runtime" --argv0 "\$self" "\$self.elf" "\$@"
END
    chmod +x "$1"
}
