#!/usr/bin/env bash
# debian_source.sh PACKAGE FOLDER: unpacks a Debian package's source as FOLDER/PACKAGE. It has lists
# of its own there, so the system's apt settings stay as they are.
set -euo pipefail
package=$1 folder=$2
[[ ! -d $folder/$package ]] || exit 0
mkdir -p "$folder"
cd "$folder"
apt=(apt-get -qq -o "Dir::Etc::sourcelist=$PWD/sources.list" -o Dir::Etc::sourceparts=/dev/null
  -o "Dir::State::lists=$PWD/lists" -o "Dir::Cache=$PWD/cache")

if [[ ! -d lists ]]; then
  # shellcheck disable=SC2016 # these are apt's variables
  apt-get indextargets --format 'deb-src $(REPO_URI) $(RELEASE) main' 'Origin: Debian' 'Component: main' |
    sort -u >sources.list
  mkdir -p lists/partial cache
  "${apt[@]}" update || { rm -r lists && exit 1; }
fi
"${apt[@]}" source --download-only "$package"
dpkg-source --extract "$package"_*.dsc "$package"
