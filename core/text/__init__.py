"""What a text says, whatever the recipe. annotated.py joins the parts."""
