#!/bin/sh
# An engine that knows only the least of UGI, and fails on cue: engine.sh BINARY
#
# Each `go` takes the first line of the file `cues`, and with none left it moves. It writes its
# process id to `engines`, and its environment and all that it is sent to `heard`.

best_move() { printf '%s\ngo depth 1\n' "$position" | "$binary" ugi | grep '^bestmove'; }

binary=$1
cue=
echo $$ >>engines
env >>heard
echo "Welcome! This line is not UGI."
while read -r line; do
  echo "$line" >>heard
  case $line in
    ugi) printf 'id name Cued\r\nugiok\r\n' ;;
    isready) echo readyok ;;
    position*) position=$line ;;
    stop) [ "$cue" = until-stopped ] && best_move ;;
    quit) exit ;;
    go*)
      cue=$(head -n 1 cues)
      tail -n +2 cues >rest && mv rest cues
      case $cue in
        die) exit 1 ;;
        hang) exec sleep 600 ;;
        illegal) echo "bestmove c1-c2" ;;
        nonsense) echo "bestmove 0000" ;;
        until-stopped) ;;
        *) best_move ;;
      esac
      ;;
  esac
done
