"""What every part needs: files, arrays, progress and processes."""
