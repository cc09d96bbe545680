#!/bin/sh
# Stands in for a browser or a terminal, and notes what it was asked to open.
echo "$1" >>"$HOME/opened"
