from survival.rooms.seats.names import likeness

__all__ = ["likeness"]
