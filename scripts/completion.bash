# shellcheck shell=bash
# Bash completion for every lvlkit tool. It reads the tool's own --help, so it is never out of date.

_lvlkit_candidates() {
    local help=$1 word=$2 previous=$3 choices
    if [[ $word == -* ]]; then
        sed -n 's/^  \(-., \)\{0,1\}\(--[a-z-]*\).*/\2/p' <<<"$help" | sort -u
    elif [[ $previous =~ ^--[a-z-]+$ ]] && grep -q -- "^  $previous [^ ]" <<<"$help"; then
        choices=$(sed -n "s/^  $previous \([^ ]*\).*/\1/p" <<<"$help")
        case $choices in
        FORMAT) sed -n '/^Formats:$/{n;p;}' <<<"$help" ;;
        *'|'*) echo "${choices//|/ }" ;;
        esac
    elif ((COMP_CWORD == 1)); then
        # A first word that the usage lines or the headings spell out: an action or a family.
        sed -n -e '/^Usage:$/,/^$/s/^  lvl-[a-z]* \([a-z][a-z|]*\).*/\1/p' \
            -e 's/^Options for \([a-z]*\):$/\1/p' <<<"$help" | tr '|' ' '
    fi
}

_lvlkit() {
    local help
    help=$("$1" --help 2>/dev/null) || return
    mapfile -t COMPREPLY < <(compgen -W "$(_lvlkit_candidates "$help" "$2" "$3")" -- "$2")
}

complete -o default -F _lvlkit \
    lvl-convert lvl-gen lvl-pack lvl-play lvl-render lvl-repair lvl-sim lvl-solve lvl-verify lvl-web
