import { RowTable } from '../core/row-table.ts';
import { Interned } from './cells.ts';
import type { Fight, Task } from './fight.ts';

/**
 * Numbers all of a fight's future that lies outside its cells: the tasks in hand, and dice that wait
 * to be read. A list is numbered by its last item and the number of the rest. Nothing at all is 0.
 */
export class WorkNumbers {
  readonly #words = new Interned();
  readonly #lists = new RowTable(2);
  readonly #tasks = new RowTable(15);
  /** The latest queue, and its number up to each task. The next is likely to begin alike. */
  readonly #queue: Task[] = [];
  readonly #numbers: number[] = [];

  of(fight: Fight): number {
    const tasks = this.ofTasks(fight);
    return fight.faces === null ? tasks : -this.#ofList([tasks, -1, ...fight.faces]);
  }

  ofTasks({ queue, waiting }: Fight): number {
    let number = 0;
    let isAlike = true;
    for (let place = 0; place < queue.length; place++) {
      const task = queue[place];
      if (task === undefined) break;
      if (isAlike && this.#queue[place] === task) {
        number = this.#numbers[place] ?? 0;
        continue;
      }
      isAlike = false;
      number = this.#withTask(number, task);
      this.#queue[place] = task;
      this.#numbers[place] = number;
    }
    if (!isAlike && this.#queue.length > queue.length) this.#queue.length = queue.length;
    if (waiting.length === 0) return number;
    let held = 0;
    for (const task of waiting) held = this.#withTask(held, task);
    return -this.#ofList([number, held]);
  }

  #ofList(items: readonly number[]): number {
    const { row } = this.#lists;
    let number = 0;
    for (const item of items) {
      row[0] = number;
      row[1] = item;
      number = 1 + this.#lists.number();
    }
    return number;
  }

  #ofWord(word: string | undefined): number {
    return word ? this.#words.numberOf(word) : 0;
  }

  #withTask(before: number, task: Task): number {
    const { row } = this.#tasks;
    row[0] = before;
    row[1] = this.#ofWord(task.kind);
    row[2] = task.fighter;
    row[3] = task.foe;
    row[4] = task.when;
    row[5] = task.rule?.id ?? -1;
    row[6] = task.effect?.place ?? -1;
    row[7] = this.#ofWord(task.part?.name);
    row[8] = this.#ofWord(task.text);
    row[9] = task.amount;
    row[10] = this.#ofList(task.targets);
    row[11] = this.#ofList(task.failed);
    row[12] = 2 * this.#ofWord(task.type) + Number(task.ranged);
    row[13] = this.#ofList(task.facts);
    row[14] = this.#ofList(task.counts);
    return 1 + this.#tasks.number();
  }
}
