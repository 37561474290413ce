pub use super::diagram::Diagram as Scene;
