"""What `maumau check` tries."""
