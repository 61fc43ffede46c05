# shellcheck shell=bash
# What the scripts share. Nothing here changes folder or writes to stdout, which both belong to the caller.
set -euo pipefail

# Through a symbolic link, npm would take the workspaces for other packages.
root=$(cd "$(dirname "${BASH_SOURCE[0]}")/.." && pwd -P)

if command -v ccache >/dev/null; then
    export CMAKE_CXX_COMPILER_LAUNCHER=ccache
    # Without this, ccache passes over every file that uses a precompiled header.
    export CCACHE_SLOPPINESS=pch_defines,time_macros
fi

say() { printf '%s\n' "$*" >&2; }

# fail STATUS MESSAGE
fail() {
    say "$2"
    exit "$1"
}

on_debian() { [[ -f /etc/debian_version ]] && command -v apt-get >/dev/null; }

# Debian's Python packages serve its own interpreter, which need not be the first on the path.
system_python() { if on_debian; then echo /usr/bin/python3; else echo python3; fi; }

# Takes the last column of packages.txt.
is_present() {
    case $1 in
    -) ;;
    \<*) printf '#if !__has_include(%s)\n#error\n#endif\n' "$1" | "${CXX:-c++}" -E -x c++ - ;;
    python:*) python3 -c "import ${1#python:}" ;;
    *) command -v "$1" ;;
    esac >/dev/null 2>&1
}

# missing_packages GROUP...
missing_packages() {
    local group package sign installed=
    if on_debian; then
        installed=$(dpkg-query --show --showformat '${db:Status-Status}:${Package} ')
    fi
    while read -r group package sign; do
        [[ " $* " == *" $group "* ]] || continue
        # A Node from another source brings its own npm, and Debian's packages would displace it.
        if on_debian && [[ $group != node ]]; then
            [[ " $installed" == *" installed:$package "* ]] || echo "$package"
        else
            is_present "$sign" || echo "$package"
        fi
    done <"$root/scripts/packages.txt" | sort -u | xargs
}

# need GROUP...: installs what is missing from those groups of packages.txt.
need() {
    local missing apt=(env DEBIAN_FRONTEND=noninteractive apt-get -qq -o DPkg::Lock::Timeout=120)
    read -ra missing <<<"$(missing_packages "$@")"
    ((${#missing[@]} > 0)) || return 0
    on_debian || fail 1 "Install your system's version of these Debian packages, then try again: ${missing[*]}"
    if ((EUID == 0)); then
        say "Installing with apt-get: ${missing[*]}"
    else
        command -v sudo >/dev/null || fail 1 "Run this as root, then try again: apt-get install ${missing[*]}"
        say "Installing with sudo apt-get: ${missing[*]}"
        apt=(sudo "${apt[@]}")
    fi
    # Scripts that run side by side take turns, since apt-get gives up on a long wait.
    apt=(flock "$root/scripts/packages.txt" "${apt[@]}")
    # One broken source must not stop an install that the others can serve.
    "${apt[@]}" update >&2 </dev/null || say "apt-get update failed; trying the package lists as they are."
    "${apt[@]}" install --yes --no-install-recommends "${missing[@]}" >&2 </dev/null
}

# Installs the npm packages of package-lock.json, if it has changed.
need_node_modules() {
    need node
    [[ ! $root/node_modules/.package-lock.json -nt $root/package-lock.json ]] || return 0
    say "Installing npm packages into node_modules"
    quietly npm ci --prefix "$root" --no-audit --no-fund
}

# need_conda NAME SPEC...: installs programs that Debian lacks from conda-forge, into build/tools/NAME.
need_conda() {
    local folder=$root/build/tools/$1
    shift
    [[ ! -d $folder/conda-meta ]] || return 0
    command -v micromamba >/dev/null || fail 1 "Put micromamba on the PATH, which installs $*, then try again."
    say "Installing $* into ${folder#"$root/"}"
    quietly micromamba create --yes --prefix "$folder" --channel conda-forge "$@"
}

# bundle_libraries FILE FOLDER: copies the shared libraries that FILE needs, less those of C and C++ themselves, with
# their licences, to FOLDER, which is relative to its own. FILE then finds them there, and they find each other.
bundle_libraries() {
    local folder library package
    folder=$(dirname "$1")/$2
    mkdir -p "$folder/licences"
    for library in $(ldd "$1" | awk '$2 == "=>" && $1 !~ /^lib(c|m|gcc_s|stdc\+\+)\.so/ { print $3 }'); do
        cp -L "$library" "$folder"
        package=$(dpkg-query --search "*/${library##*/}" | sed -n '1s/:.*//p')
        cp -L "/usr/share/doc/$package/copyright" "$folder/licences/$package"
    done
    # Unlike a RUNPATH, an RPATH holds for a library's own libraries too.
    patchelf --force-rpath --set-rpath "\$ORIGIN/$2" "$1"
}

# build_wheel LIBRARY [OPTION]...: makes a wheel in dist/ round a C library that is built.
build_wheel() {
    rm -rf "$root/build/python"
    REALMGEN_LIBRARY=$1 quietly "$(system_python)" -m build --wheel --no-isolation --outdir "$root/dist" "${@:2}" "$root"
}

# Runs a command, and shows its output only if it fails.
quietly() {
    local output
    output=$("$@" 2>&1) || fail 1 "$output"
}

# configure PRESET [OPTION]...: turns each CMake OPTION on. Does nothing if the folder is already so.
configure() {
    local preset=$1 folder=$root/build/$1 option ready=true flags=(--preset "$1")
    shift
    [[ $folder/build.ninja -nt $root/CMakePresets.json ]] || ready=false
    for option; do
        flags+=("-D$option=ON")
        grep -qsx "$option:BOOL=ON" "$folder/CMakeCache.txt" || ready=false
    done
    $ready && return
    say "Configuring build/$preset"
    quietly cmake -S "$root" "${flags[@]}"
}

# build PRESET [TARGET]...: silent when there is nothing to do.
build() {
    local folder=$root/build/$1
    shift
    ninja -C "$folder" "$@" </dev/null | show_progress >&2
}

# Drops Ninja's lines of no news. On a terminal, each step overwrites the last.
show_progress() {
    local line shown=
    while IFS= read -r line; do
        case $line in
        'ninja: Entering'* | 'ninja: no work'* | *'Re-checking globbed'*) ;;
        \[[0-9]*) if [[ -t 1 ]]; then printf '\r\033[KBuilding %s' "${line%% *}" && shown=1; else echo "$line"; fi ;;
        *) printf '%s%s\n' "${shown:+$'\n'}" "$line" && shown= ;;
        esac
    done
    [[ -z $shown ]] || printf '\r\033[K'
}
