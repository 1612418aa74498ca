"""The ladder and Rush, without a screen."""
