"""Reading users' files, writing files safely, caches on disk, and progress bars."""
