"""What a teacher needs, without a screen: lessons, links, class lists, hand-ins, worksheets."""
