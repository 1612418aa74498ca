"""Controls that work by mouse and by keyboard, and the screen that holds them."""
