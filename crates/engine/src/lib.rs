//! Zen Calm and Zen Master.
