#!/bin/sh
# Plays the first empty cell.
while read -r position _turn; do
  # Drop the slashes between rows, and any :K.
  cells=$(printf %s "${position%:*}" | tr -d /)
  # The cells before the first - are as many as its index.
  before=${cells%%-*}
  echo "${#before}"
done
