#!/usr/bin/env bash
# Installs the outside tools that tests run, at pinned versions, under .tools/.
# Every command ends up in .tools/bin. A group that is up to date costs nothing.
#
#   install.sh [GROUP]...    default: all groups
#
# A group that cannot be had is reported, and the tests that need it are skipped.
# Under CI=true that is a failure.
set -uo pipefail

repository=$(cd "$(dirname "$0")/../.." && pwd)
mkdir -p "$repository/.tools/bin"
tools=$(cd "$repository/.tools" && pwd -P) # conda writes this path into what it installs

# Each line: group, source, packages, commands. NAME=FILE gives a command another name.
# opera asks for a PyYAML that no longer builds, so its line lists its dependencies.
groups() {
	cat <<-'TABLE'
		gotestsum|go|gotest.tools/gotestsum@v1.13.0|gotestsum
		apidiff|go|golang.org/x/exp/cmd/apidiff@v0.0.0-20261211212107-2c960c75c82f|apidiff
		osls|npm|osls@4.3.1|serverless
		terragrunt|conda|terragrunt=1.0.6 opentofu=1.11.5|terragrunt tofu
		terragrunt-0.67|conda|terragrunt=0.67.16|terragrunt-0.67=terragrunt
		moto|conda|python=3.11 moto=5.1.22 flask flask-cors cfn-lint|moto_server
		python|conda|python=3.11 pip pyftpdlib=2.2.0 pyopenssl pycdlib=1.12.0 ansible-core jsonschema configobj jsonpatch requests|python ansible-playbook
		actionlint|conda|actionlint=1.7.12|actionlint
		openssh|conda|openssh=10.5|sshd ssh ssh-keygen
		neovim|conda|nvim=0.12.2|nvim
		nss-wrapper|debian|libnss-wrapper|
		xorriso|debian|xorriso libisoburn1 libisofs6 libburn4 libjte2|xorriso
		cloud-init|debian|cloud-init|cloud-init
		chromium|browser|chromium|chromium
		firefox-esr|browser|firefox-esr|firefox-esr
		ruff|pip|ruff==0.17.8|ruff
		pre-commit|pip|pre-commit==4.7.0|pre-commit
		cloudify|pip|cloudify-common==7.0.5 PyYAML==6.0.2 networkx==2.8.8 setuptools==80.9.0|
		tosca-parser|pip|tosca-parser==2.15.0|
		puccini|pip|puccini==0.21.0 ard==0.0.11 ruamel.yaml==0.17.40|
		xopera|pip|--no-deps opera==0.7.0 opera-tosca-parser==0.2.2 ansible-core==2.16.14 PyYAML==6.0.2 shtab Jinja2 MarkupSafe cryptography cffi pycparser packaging resolvelib==1.0.1 setuptools==80.9.0|
	TABLE
}

need() {
	command -v "$1" >/dev/null && return
	echo "$1 is not on PATH; $2" >&2
	return 1
}

from_go() {
	GOBIN=$1/bin go install "$2"
}

from_npm() {
	need npm "it comes with Node.js" &&
		npm install --prefix "$1" --ignore-scripts --no-audit --no-fund --no-package-lock "${@:2}" &&
		ln -s node_modules/.bin "$1/bin"
}

from_conda() {
	if command -v micromamba >/dev/null; then
		micromamba create --yes --quiet --prefix "$1" --override-channels --channel conda-forge "${@:2}"
		return
	fi
	# Debian has no micromamba, but conda's own library comes with pip.
	need python3 "apt-get install python3-venv" &&
		python3 -m venv "$tools/rattler" &&
		"$tools/rattler/bin/pip" install --quiet py-rattler==0.30.0 &&
		"$tools/rattler/bin/python" "$repository/internal/testtool/conda_create.py" "$@"
}

# Puccini's wheel is for Python 3.11 alone, so every environment starts from the group python.
from_pip() {
	need "$tools/python/bin/python" "install the group python first" &&
		"$tools/python/bin/python" -m venv --without-pip "$1" &&
		"$tools/python/bin/python" -m pip --python "$1/bin/python" install --quiet "${@:2}"
}

# Debian's packages are unpacked, never installed: cloud-init would act on this machine at its next boot.
unpack_packages() {
	local package
	mkdir -p "$1/bin" && cd "$1" && apt_get download "${@:2}" || return
	for package in ./*.deb; do
		dpkg-deb --extract "$package" . && rm "$package" || return
	done
}

# The lists of packages are the script's own, so that it needs no root and they are never stale.
apt_get() {
	local options=(-o "Dir::State::Lists=$tools/apt/lists" -o "Dir::Cache=$tools/apt")
	need apt-get "install it with your system's package manager" || return
	if [[ ! $(find "$tools/apt/updated" -mmin -60 2>/dev/null) ]]; then
		mkdir -p "$tools/apt/lists/partial" && apt-get "${options[@]}" update >&2 && touch "$tools/apt/updated" || return
	fi
	apt-get "${options[@]}" "$@"
}

from_debian() {
	local dir=$1 command=$2 interpreter=
	unpack_packages "$@" || return
	[[ $(head -c 2 "usr/bin/$command") != '#!' ]] || interpreter="'$tools/python/bin/python'"
	cat >"bin/$command" <<-WRAPPER
		#!/bin/sh
		export LD_LIBRARY_PATH='$dir/usr/lib/$(uname -m)-linux-gnu' PYTHONPATH='$dir/usr/lib/python3/dist-packages'
		exec $interpreter '$dir/usr/bin/$command' "\$@"
	WRAPPER
	chmod +x "bin/$command"
}

# A browser that the machine lacks comes from Debian, with the libraries and fonts that it lacks too.
from_browser() {
	local dir=$1 browser=$2 lacking libraries
	libraries=lib/$(uname -m)-linux-gnu
	lacking=$(apt_get install --simulate --no-install-recommends "$browser" | awk '$1 == "Inst" { print $2 }') || return
	# shellcheck disable=SC2086 # the packages are words
	unpack_packages "$dir" $lacking fonts-dejavu-core || return
	echo "<fontconfig><dir>$dir/usr/share/fonts</dir><cachedir>$dir/font-cache</cachedir></fontconfig>" >fonts.conf
	cat >"bin/$browser" <<-WRAPPER
		#!/bin/sh
		export LD_LIBRARY_PATH='$dir/usr/$libraries:$dir/$libraries:$dir/usr/$libraries/pulseaudio' FONTCONFIG_FILE='$dir/fonts.conf'
		exec '$dir/usr/lib/$browser/$browser' "\$@"
	WRAPPER
	chmod +x "bin/$browser"
}

install_group() {
	local group=$1 source=$2 packages=$3 commands=$4 command
	local dir=$tools/$group stamp=$tools/$group.installed log=$tools/$group.log
	[[ -f $stamp && $(<"$stamp") == "$dir $*" ]] && return
	[[ $source == browser ]] && command -v "$group" >/dev/null && return
	echo "tools: installing $packages"
	rm -rf "$dir" "$stamp"
	# shellcheck disable=SC2086 # the packages are words
	if ! ("from_$source" "$dir" $packages) >"$log" 2>&1 </dev/null; then
		echo "tools: could not install $group: $(tail -n 5 "$log")" >&2
		return 1
	fi
	for command in $commands; do
		ln -sf "../$group/bin/${command#*=}" "$tools/bin/${command%=*}"
	done
	rm "$log"
	echo "$dir $*" >"$stamp"
}

# install_source installs the wanted groups of one source in turn, as each source has one lock.
install_source() {
	local group source packages commands status=0
	while IFS='|' read -r group source packages commands; do
		if [[ $source == "$1" && ($# == 1 || " ${*:2} " == *" $group "*) ]]; then
			install_group "$group" "$source" "$packages" "$commands" || status=1
		fi
	done < <(groups)
	return $status
}

pids=()
for source in go npm conda debian; do
	install_source "$source" "$@" &
	pids+=($!)
done
status=0
for pid in "${pids[@]}"; do
	wait "$pid" || status=1
done
install_source browser "$@" || status=1
install_source pip "$@" || status=1
[[ $status == 0 || ${CI:-} != true ]]
