// The little that plain pages need, since the Content-Security-Policy allows no inline script.

addEventListener("change", ({ target }) => {
  if (target instanceof HTMLSelectElement && "submit" in target.dataset) target.form?.submit();
});

addEventListener("click", ({ target }) => {
  if (target instanceof HTMLElement && "print" in target.dataset) print();
  if (target instanceof HTMLInputElement && target.readOnly) target.select();
});

addEventListener("submit", (event) => {
  const question = event.target instanceof HTMLFormElement && event.target.dataset.confirm;
  if (question && !confirm(question)) event.preventDefault();
});
