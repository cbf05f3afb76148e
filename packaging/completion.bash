# shellcheck shell=bash
# Bash completion for sandcade(6).

_sandcade() {
    local current=$2 previous=$3 word command='' options='--config --state-dir --help --version'
    local commands='check-config devices simulate scores audits collections backup restore'

    for word in "${COMP_WORDS[@]:1:COMP_CWORD-1}"; do
        [[ -z $command && " $commands " == *" $word "* ]] && command=$word
    done
    case $command in
    '') options+=' --launcher' ;;
    check-config) options+=' --as-file' ;;
    devices) options+=' --watch' ;;
    simulate) options+=' --seed --wav --screen --stick' ;;
    scores | collections) options+=' --csv' ;;
    audits) options+=' --csv --prometheus' ;;
    restore) options+=' --settings-only' ;;
    esac

    # Bash splits --config=FILE into three words.
    [[ $previous == = ]] && previous=${COMP_WORDS[COMP_CWORD - 2]}
    COMPREPLY=()
    case $previous,$current,$command in
    --seed,* | --screen,*) ;;
    --state-dir,* | --stick,*) compopt -o dirnames ;;
    --config,* | --wav,*) compopt -o default ;;
    *,-*,*) mapfile -t COMPREPLY < <(compgen -W "$options" -- "$current") ;;
    *,) mapfile -t COMPREPLY < <(compgen -W "$commands" -- "$current") ;;
    *,check-config | *,simulate | *,backup | *,restore) compopt -o default ;;
    esac
}

complete -F _sandcade sandcade
