"""Make every picture and sound again."""

from assets import backdrop, faces, logo, marbles, sounds

for script in (backdrop, faces, logo, marbles, sounds):
    script.make()
