"""One module for each kind of step. `agenda.AnyStep` lists those that an agenda may have."""
