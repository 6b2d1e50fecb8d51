"""What each stage is asked, and the demos it is shown by default.

A prompt lists the input fields in order. Those that stay the same between a stage's calls come
first, so that a server's prefix cache reads them once.
"""
