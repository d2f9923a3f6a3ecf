"""What every part needs: errors, folders, settings and safe text."""
