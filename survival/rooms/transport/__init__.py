"""Websockets and polling: who may enter, and the messages that they send."""
