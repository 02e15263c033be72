# shellcheck shell=sh
# Sourced by the scripts beside it: where things are, and how a build folder is set up.

root=$(cd "$(dirname "$0")/.." && pwd)
# shellcheck disable=SC2034 # For the scripts that source this.
build=$root/_build

# configure FOLDER [OPTION...]: sets up a build folder, or applies the options to an existing one.
configure() {
  folder=$1
  shift
  if [ ! -f "$folder/build.ninja" ]; then
    meson setup "$@" "$folder" "$root"
  elif [ $# -gt 0 ]; then
    meson configure "$@" "$folder"
  fi
}

# project_files REGEX: lists the source files whose path from the top folder matches.
project_files() {
  (cd "$root" && find . \( -name '_build*' -o -name '.?*' ! -name .ci \) -prune -o -type f -print) \
    | cut -c3- | grep -E "$1" | LC_ALL=C sort
}

# start_aside NICENESS COMMAND...: runs one command in the background, where Ctrl+C still stops it.
start_aside() {
  aside_output=$(mktemp)
  env --default-signal=INT nice -n "$@" >"$aside_output" 2>&1 &
  aside=$!
}

# finish_aside: waits for that command, prints its output, and returns its status.
finish_aside() {
  aside_status=0
  wait "$aside" || aside_status=$?
  cat "$aside_output"
  rm "$aside_output"
  return $aside_status
}
