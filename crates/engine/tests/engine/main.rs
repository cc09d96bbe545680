mod endings;
