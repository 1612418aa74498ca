"""Drawing at any scale: shapes, sprites and text, made once for each size."""
