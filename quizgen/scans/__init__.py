"""Reading paper: a picture and a key in, readings out. It knows nothing of students or rulings."""
