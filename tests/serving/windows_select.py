"""`survival` on an event loop like that of Windows, where select() takes 512 sockets."""

import selectors

from survival.cli import main


class WindowsSelector(selectors.SelectSelector):
    def select(self, timeout=None):
        if max(len(self._readers), len(self._writers)) > 512:
            raise ValueError("too many file descriptors in select()")
        return super().select(timeout)


if __name__ == "__main__":
    selectors.DefaultSelector = WindowsSelector
    main()
