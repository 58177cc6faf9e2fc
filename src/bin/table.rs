fn main() {
    recess::ui::island::prepare();
}
