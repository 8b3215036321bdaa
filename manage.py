#!/usr/bin/env python
from survival.cli import main

if __name__ == "__main__":
    main()
