#!/bin/sh
# Names the newest supported Python that can make an environment, or fails. Later ones run faster.
# Each is tried, because a version manager leaves a name on the path that may not work.
for name in python3.14 python3.13 python3.12 python3.11 python3; do
    if "$name" -c 'import ensurepip, sys; sys.exit(sys.version_info < (3, 11))' 2>/dev/null; then
        echo "$name"
        exit
    fi
done
exit 1
