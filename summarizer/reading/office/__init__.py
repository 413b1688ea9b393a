"""What Word and PowerPoint files have in common.

Their XML is read directly. python-docx and python-pptx leave out insertions, text boxes, ruby
and equations, and hold a whole file in memory.
"""
